import java.io.*;
import java.util.*;

public class Main {
    static int[][] needs = new int[729][];
    static int[][] options = new int[324][9];
    static boolean[] done;
    static long[] fails = new long[324];

    static boolean free(int o) {
        for (int k : needs[o]) if (done[k]) return false;
        return true;
    }

    static void mark(int o, boolean value) {
        for (int k : needs[o]) done[k] = value;
    }

    static boolean dfs() {
        // 후보가 적고 자주 막히는 조건부터 채운다
        int best = -1;
        double bestScore = 100;
        for (int k = 0; k < 324; k++) {
            if (done[k]) continue;
            int count = 0;
            for (int o : options[k]) if (free(o)) count++;
            double score = count <= 1 ? count - 1 : count / (fails[k] + 1.0);
            if (score < bestScore) {
                bestScore = score;
                best = k;
            }
        }
        if (best < 0) return true;
        for (int o : options[best]) {
            if (!free(o)) continue;
            mark(o, true);
            if (dfs()) return true;
            mark(o, false);
        }
        fails[best]++;
        return false;
    }

    static boolean solvable(int[] moves, int n) {
        done = new boolean[324];
        for (int i = 0; i < n; i++) {
            if (!free(moves[i])) return false;
            mark(moves[i], true);
        }
        return dfs();
    }

    public static void main(String[] args) throws IOException {
        int[] size = new int[324];
        for (int o = 0; o < 729; o++) {
            int r = o / 81, c = o / 9 % 9, d = o % 9, b = r / 3 * 3 + c / 3;
            needs[o] = new int[] {r * 9 + c, 81 + r * 9 + d, 162 + c * 9 + d, 243 + b * 9 + d};
            for (int k : needs[o]) options[k][size[k]++] = o;
        }
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[] moves = new int[81];
        for (int i = 0; i < 81; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 3; j++) moves[i] = moves[i] * 9 + Integer.parseInt(st.nextToken()) - 1;
        }
        int lo = 1, hi = 82;
        while (lo < hi) {
            int mid = (lo + hi) / 2;
            if (solvable(moves, mid)) lo = mid + 1;
            else hi = mid;
        }
        System.out.println(lo == 82 ? -1 : lo);
    }
}
