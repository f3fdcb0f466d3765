import java.io.*;

public class Main {
    static char[][] map = new char[9][];

    // -1: 모순, 0: 변화 없음, 1: 한 칸 채움
    static int hatch(char d) {
        boolean[] row = new boolean[9], col = new boolean[9], box = new boolean[9];
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (map[r][c] != d) continue;
                int b = r / 3 * 3 + c / 3;
                if (row[r] || col[c] || box[b]) return -1;
                row[r] = col[c] = box[b] = true;
            }
        }
        for (int b = 8; b >= 0; b--) {
            if (box[b]) continue;
            int count = 0, y = 0, x = 0;
            for (int r = b / 3 * 3; r < b / 3 * 3 + 3; r++) {
                for (int c = b % 3 * 3; c < b % 3 * 3 + 3; c++) {
                    if (map[r][c] == '.' && !row[r] && !col[c]) {
                        count++;
                        y = r;
                        x = c;
                    }
                }
            }
            if (count == 0) return -1;
            if (count == 1) {
                map[y][x] = d;
                return 1;
            }
        }
        return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int r = 0; r < 9; r++) map[r] = br.readLine().toCharArray();
        boolean changed = true;
        while (changed) {
            changed = false;
            for (char d = '9'; d >= '1'; d--) {
                int result = hatch(d);
                if (result < 0) {
                    System.out.println("ERROR");
                    return;
                }
                if (result > 0) changed = true;
            }
        }
        for (char[] line : map) System.out.println(new String(line));
    }
}
