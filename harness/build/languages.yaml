# The built-in languages. docs/languages.md explains the keys, and how to add to this table.
format: 1

tools:
  gcc: {package: gcc}
  g++: {package: g++}
  javac: {package: default-jdk-headless, shows: [/etc/java*]}
  java: {package: default-jdk-headless, shows: [/etc/java*], beside: javac}
  python3:
    package: python3
    locate: [-c, "import os, sys; print(os.path.realpath(sys.executable))"]
  bash: {package: bash}

languages:
  cpp:
    name: C++20
    extensions: [.cpp, .cc, .cxx, .c++]
    set: {standard: gnu++20}
    # A static program starts in less than half the time of a dynamic one.
    compile: >-
      {g++} -std={standard} -O2 -pipe -static -pthread -DONLINE_JUDGE -I {kit} {sources}
      -o {out}/main -MD -MF {depends}
    run: "{program}/main"
    out_of_memory: ["std::bad_alloc"]
    example: "#include <cstdio>\nint main() { std::puts(\"ok\"); }"

  c:
    name: C17
    extensions: [.c]
    compile: >-
      {gcc} -std=gnu17 -O2 -pipe -static -pthread -DONLINE_JUDGE {sources} -o {out}/main -lm
      -MD -MF {depends}
    run: "{program}/main"
    example: "#include <stdio.h>\nint main(void) { puts(\"ok\"); }"

  java:
    name: Java
    extensions: [.java]
    entry: java-class
    compile: >-
      {javac} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g -J-Xss64m
      -encoding UTF-8 -proc:none -d {out} {sources}
    # The heap stays below the limit so that garbage is collected before it counts, and a small
    # young generation leaves most of it for one large array.
    run: >-
      {java} -XX:+UseSerialGC -XX:NewRatio=5 -Xmx{heap_mib}m -Xss{stack_mib}m -XX:-UsePerfData
      -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -Xlog:disable
      -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -cp {program} {entry}
    out_of_memory: [java.lang.OutOfMemoryError, java.lang.StackOverflowError]
    allowance: {time_factor: 2, extra_time: 1s, memory_factor: 2, extra_memory: 16M}
    example: 'class Main { public static void main(String[] a) { System.out.println("ok"); } }'

  python:
    name: Python 3
    extensions: [.py, .py3]
    interpreters: [python3, python]
    entry: script
    compile:
      - "{python3}"
      - -SEc
      - |
        import sys
        sys.tracebacklimit = 0
        for name in sys.argv[1:]:
            compile(open(name, "rb").read(), name, "exec")
      - "{sources}"
    run: "{python3} -sB {program}/{entry}"
    # A fixed hash seed makes the order of a set, and so the verdict, the same on every run.
    environment: [PYTHONHASHSEED=0, PYTHONUTF8=1, OPENBLAS_NUM_THREADS=1, ONLINE_JUDGE=1]
    out_of_memory: [MemoryError]
    allowance: {time_factor: 3, extra_time: 2s, memory_factor: 2, extra_memory: 32M}
    example: print("ok")

  bash:
    name: Bash
    extensions: [.sh, .bash]
    interpreters: [bash, sh]
    entry: script
    run: "{bash} {program}/{entry}"
    one_process: false
    example: echo ok
