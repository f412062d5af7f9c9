package pig;

/** What the assignment hands out. */
public interface Player {
    int GOAL_SCORE = 100;

    boolean isRolling(int myScore, int otherScore, int turnTotal);
}
