/** Holds sooner after each bust. It remembers, so it plays real games. */
public class StrategicPlayer {
    private int busts;

    public void reset() {
        busts = 0;
    }

    public void addPoints(int turnTotal) {
        if (turnTotal == 0) {
            busts++;
        }
    }

    public boolean isRolling(int turnTotal, int opponentScore) {
        return turnTotal < 25 - 2 * busts;
    }
}
