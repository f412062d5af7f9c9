package pig;

/** Holds at 22 until either player is near the goal, and then races for it. */
public class StrategicPlayer implements Player {
    @Override
    public boolean isRolling(int myScore, int otherScore, int turnTotal) {
        return turnTotal < 22 || GOAL_SCORE - Math.max(myScore, otherScore) <= 25;
    }
}
