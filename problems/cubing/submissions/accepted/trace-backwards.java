import java.io.*;
import java.util.*;

public class Main {
    // 축 순서는 x(오른쪽), y(위), z(앞). 면 번호 / 2 가 축이고, 짝수 번호가 양의 방향이다.
    static final String FACES = "RLUDFB", COLOURS = "bgwyro";

    // 윗면의 한 칸에서 회전을 거꾸로 따라가 처음에 있던 면을 찾는다
    static char colour(int x, int z, String[] moves) {
        int[] p = {x, 2, z};
        for (int i = moves.length - 1; i >= 0; i--) {
            int face = FACES.indexOf(moves[i].charAt(0));
            int axis = face / 2, side = face % 2 == 0 ? 1 : -1;
            if (p[axis] * side <= 0) continue;
            int dir = moves[i].charAt(1) == '+' ? side : -side;
            int a = (axis + 1) % 3, b = (axis + 2) % 3, old = p[a];
            p[a] = -dir * p[b];
            p[b] = dir * old;
        }
        int axis = 0;
        while (Math.abs(p[axis]) != 2) axis++;
        return COLOURS.charAt(axis * 2 + (p[axis] > 0 ? 0 : 1));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        int t = Integer.parseInt(br.readLine());
        while (t-- > 0) {
            String[] moves = new String[Integer.parseInt(br.readLine())];
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int i = 0; i < moves.length; i++) moves[i] = st.nextToken();
            for (int z = -1; z <= 1; z++) {
                for (int x = -1; x <= 1; x++) sb.append(colour(x, z, moves));
                sb.append('\n');
            }
        }
        System.out.print(sb);
    }
}
