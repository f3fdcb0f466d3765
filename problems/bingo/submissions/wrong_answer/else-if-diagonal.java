import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int[][] board = new int[5][5];
    // 줄마다 지워진 칸의 개수
    static int[] row = new int[5];
    static int[] col = new int[5];
    static int diag1, diag2;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));

        // 빙고판 입력
        for (int i = 0; i < 5; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 5; j++) {
                board[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        // 사회자가 부르는 수를 하나씩 지운다
        int count = 0;
        for (int i = 0; i < 5; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 5; j++) {
                erase(Integer.parseInt(st.nextToken()));
                count++;
                if (countBingo() >= 3) {
                    System.out.println(count);
                    return;
                }
            }
        }
    }

    static void erase(int num) {
        for (int r = 0; r < 5; r++) {
            for (int c = 0; c < 5; c++) {
                if (board[r][c] != num) continue;
                row[r]++;
                col[c]++;
                // 대각선 두 개
                if (r == c) diag1++;
                else if (r + c == 4) diag2++;
            }
        }
    }

    // 완성된 줄의 개수
    static int countBingo() {
        int bingo = 0;
        for (int i = 0; i < 5; i++) {
            if (row[i] == 5) bingo++;
            if (col[i] == 5) bingo++;
        }
        if (diag1 == 5) bingo++;
        if (diag2 == 5) bingo++;
        return bingo;
    }
}
