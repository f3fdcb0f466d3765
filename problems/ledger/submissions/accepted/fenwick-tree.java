import java.io.*;
import java.util.*;

public class Main {
    static long[] tree;

    static void add(int day, long x) {
        for (int i = day; i < tree.length; i += i & -i) tree[i] += x;
    }

    // 1일부터 day일까지의 합
    static long sum(int day) {
        long total = 0;
        for (int i = day; i > 0; i -= i & -i) total += tree[i];
        return total;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int q = Integer.parseInt(st.nextToken());
        tree = new long[n + 1];

        StringBuilder sb = new StringBuilder();
        while (q-- > 0) {
            st = new StringTokenizer(br.readLine());
            int type = Integer.parseInt(st.nextToken());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            if (type == 1) add(a, b);
            else sb.append(sum(b) - sum(a - 1)).append('\n');
        }
        System.out.print(sb);
    }
}
