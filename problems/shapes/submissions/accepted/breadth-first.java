import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {0, 0, 1, -1};
    static final int[] DC = {1, -1, 0, 0};
    static int n, m;
    static int[][] board, group;

    static boolean inside(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < m;
    }

    // 모양 하나에 번호를 붙이고 크기를 돌려준다
    static int bfs(int startR, int startC, int id) {
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startR, startC});
        group[startR][startC] = id;
        int size = 0;
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            size++;
            for (int d = 0; d < 4; d++) {
                int r = now[0] + DR[d], c = now[1] + DC[d];
                if (!inside(r, c) || board[r][c] == 0 || group[r][c] != 0) continue;
                group[r][c] = id;
                queue.add(new int[] {r, c});
            }
        }
        return size;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        board = new int[n][m];
        group = new int[n][m];
        for (int r = 0; r < n; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < m; c++) board[r][c] = Integer.parseInt(st.nextToken());
        }

        int[] sizes = new int[n * m + 1];
        int groups = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (board[r][c] == 1 && group[r][c] == 0) {
                    groups++;
                    sizes[groups] = bfs(r, c, groups);
                }
            }
        }

        int best = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (board[r][c] == 1) continue;
                Set<Integer> near = new HashSet<>();
                int total = 1;
                for (int d = 0; d < 4; d++) {
                    int nr = r + DR[d], nc = c + DC[d];
                    if (inside(nr, nc) && near.add(group[nr][nc])) total += sizes[group[nr][nc]];
                }
                best = Math.max(best, total);
            }
        }
        System.out.println(best);
    }
}
