/** Something that went wrong, in a sentence for the user. The reason is a constant for code. */
class Failure extends RuntimeException {
    final String reason

    Failure(String reason, String message) {
        super(message, null, false, false)
        this.reason = reason
    }

    static Failure cancelled() { new Failure('CANCELLED', 'Cancelled. Nothing was changed.') }
}
