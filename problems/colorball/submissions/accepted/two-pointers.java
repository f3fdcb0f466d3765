import java.io.*;
import java.util.*;

public class Main {
    static class Ball {
        int colour, size, index;

        Ball(int colour, int size, int index) {
            this.colour = colour;
            this.size = size;
            this.index = index;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        Ball[] balls = new Ball[n];
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int colour = Integer.parseInt(st.nextToken());
            int size = Integer.parseInt(st.nextToken());
            balls[i] = new Ball(colour, size, i);
        }
        Arrays.sort(balls, (a, b) -> a.size - b.size);

        int[] byColour = new int[n + 1];
        int[] answer = new int[n];
        int total = 0, next = 0;
        for (Ball ball : balls) {
            // 자기보다 작은 공만 합에 넣는다
            while (balls[next].size < ball.size) {
                total += balls[next].size;
                byColour[balls[next].colour] += balls[next].size;
                next++;
            }
            answer[ball.index] = total - byColour[ball.colour];
        }

        StringBuilder sb = new StringBuilder();
        for (int value : answer) sb.append(value).append('\n');
        System.out.print(sb);
    }
}
