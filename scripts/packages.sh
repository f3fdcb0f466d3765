# shellcheck shell=bash
# The Debian and Ubuntu packages that each chore needs, one to a line, and how they are installed.
# This file is sourced. The word after a package is a file or a command that shows it to be there
# on other distributions.

# To build assay, and to grade C and C++.
BUILD_PACKAGES='
g++ g++
cmake cmake
ninja-build ninja
pkg-config pkg-config
libarchive-dev archive.h
libboost-filesystem-dev boost/filesystem.hpp
libboost-program-options-dev boost/program_options.hpp
libfmt-dev fmt/core.h
libpugixml-dev pugixml.hpp
libseccomp-dev seccomp.h
libsqlite3-dev sqlite3.h
libssl-dev openssl/sha.h
libutf8proc-dev utf8proc.h
libyaml-cpp-dev yaml-cpp/yaml.h
nlohmann-json3-dev nlohmann/json.hpp
'

# To grade the Java and Python sample submissions.
LANGUAGE_PACKAGES='
default-jdk-headless javac
python3 python3
'

TEST_PACKAGES='
clang clang++
clang-format clang-format
clang-tidy clang-tidy
flake8 flake8
git git
libc++-dev c++/v1/vector
libc++abi-dev c++/v1/cxxabi.h
libgmock-dev gmock/gmock.h
libgtest-dev gtest/gtest.h
mypy mypy
shellcheck shellcheck
'

# For scripts/test --full.
FULL_TEST_PACKAGES='
busybox-static busybox
e2fsprogs mke2fs
procps pgrep
qemu-system-x86 qemu-system-x86_64
'

has_sign_of_package() {
  if [[ $1 == */* || $1 == *.h ]]; then
    [[ -e /usr/include/$1 || -e /usr/local/include/$1 ]]
  else
    command -v "$1" > /dev/null
  fi
}

# install_packages LIST... installs whatever is missing from the lists.
install_packages() {
  local package sign installed='' missing=() as_root=()
  if command -v apt-get > /dev/null; then
    # shellcheck disable=SC2016  # the fields are dpkg's
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
  fi
  while read -r package sign; do
    if [[ -z $package ]]; then
      continue
    elif [[ -n $installed ]]; then
      [[ $'\n'$installed$'\n' == *$'\n'$package$'\n'* ]] || missing+=("$package")
    else
      has_sign_of_package "$sign" || missing+=("$package")
    fi
  done < <(printf '%s\n' "$@")
  ((${#missing[@]} > 0)) || return 0

  if [[ -z $installed ]]; then
    echo "error: install what these Debian packages provide, then try again: ${missing[*]}" >&2
    return 2
  fi
  if ((EUID != 0)); then
    if ! command -v sudo > /dev/null; then
      echo "error: as root, run: apt-get install ${missing[*]}" >&2
      return 2
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq < /dev/null >&2 ||
    echo "warning: the package lists could not be updated; trying with the old ones" >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" < /dev/null >&2
}
