/** Keeps its own count of turns, so it plays real games. */
public class TurnCountingPlayer extends PigPlayer {
    private int turnsLeft = 4;

    public TurnCountingPlayer() {
        super("Turn counting");
    }

    @Override
    public void reset() {
        super.reset();
        turnsLeft = 4;
    }

    @Override
    public boolean isRolling(int turnTotal, int opponentScore) {
        if (turnTotal < (GOAL - getScore()) / turnsLeft) {
            return true;
        }
        turnsLeft = Math.max(1, turnsLeft - 1);
        return false;
    }
}
