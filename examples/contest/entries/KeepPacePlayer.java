/** Keeps pace with the opponent, and races once either is near the goal. */
public class KeepPacePlayer extends PigPlayer {
    public KeepPacePlayer(String name) {
        super(name);
    }

    @Override
    public boolean isRolling(int turnTotal, int opponentScore) {
        System.out.println(getName() + " has a turn total of " + turnTotal);
        if (GOAL - Math.max(getScore(), opponentScore) <= 29) {
            return getScore() + turnTotal < GOAL;
        }
        return turnTotal < 21 + Math.round((opponentScore - getScore()) / 8.0);
    }
}
