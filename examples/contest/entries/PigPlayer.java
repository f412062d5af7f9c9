/** The base class that the assignment hands out. */
public abstract class PigPlayer {
    public static final int GOAL = 100;

    private final String name;
    private int score;

    public PigPlayer(String name) {
        this.name = name;
    }

    public String getName() {
        return name;
    }

    public int getScore() {
        return score;
    }

    public void addPoints(int turnTotal) {
        score += turnTotal;
    }

    public void reset() {
        score = 0;
    }

    public abstract boolean isRolling(int turnTotal, int opponentScore);
}
