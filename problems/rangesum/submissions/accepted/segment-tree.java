import java.io.*;
import java.util.*;

public class Main {
    static long[] values, tree;

    static long build(int node, int lo, int hi) {
        if (lo == hi) return tree[node] = values[lo];
        int mid = (lo + hi) / 2;
        return tree[node] = build(node * 2, lo, mid) + build(node * 2 + 1, mid + 1, hi);
    }

    static long set(int node, int lo, int hi, int at, long value) {
        if (at < lo || hi < at) return tree[node];
        if (lo == hi) return tree[node] = value;
        int mid = (lo + hi) / 2;
        return tree[node] = set(node * 2, lo, mid, at, value) + set(node * 2 + 1, mid + 1, hi, at, value);
    }

    // 중간에 넘쳐도 답이 long 범위이면 결과는 맞다
    static long sum(int node, int lo, int hi, int from, int to) {
        if (to < lo || hi < from) return 0;
        if (from <= lo && hi <= to) return tree[node];
        int mid = (lo + hi) / 2;
        return sum(node * 2, lo, mid, from, to) + sum(node * 2 + 1, mid + 1, hi, from, to);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        values = new long[n + 1];
        tree = new long[4 * n];
        for (int i = 1; i <= n; i++) values[i] = Long.parseLong(br.readLine());
        build(1, 1, n);

        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < m + k; i++) {
            st = new StringTokenizer(br.readLine());
            int type = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            long c = Long.parseLong(st.nextToken());
            if (type == 1) set(1, 1, n, b, c);
            else sb.append(sum(1, 1, n, b, (int) c)).append('\n');
        }
        System.out.print(sb);
    }
}
