/** Aims to win in four scoring turns. The adapter keeps {@code bankedTurns} up to date. */
public class FourTurnsPlayer extends PigPlayer {
    private int bankedTurns;

    public FourTurnsPlayer() {
        super("Four turns");
    }

    @Override
    public boolean isRolling(int turnTotal, int opponentScore) {
        return turnTotal < (GOAL - getScore()) / Math.max(1, 4 - bankedTurns);
    }
}
