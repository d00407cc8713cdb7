import java.util.concurrent.ConcurrentHashMap

class LabelClusters {
    /** Two dialogs on one review would show each other's pictures out of date. */
    private static final Set<List> OPEN = ConcurrentHashMap.newKeySet()

    static void run(Run run, Map options) {
        if (!run.interactive) {
            run.say("Label clusters needs QuPath's window and one open image. Without them, use 'histoscout cluster'.")
            return
        }
        List key = [run.picture.fingerprint, run.sender]
        if (!OPEN.add(key))
            throw new Failure('INVALID_INPUT', "The clusters of ${run.picture.name} are open already, or are being stored.")
        try {
            label(run, new ClusterReview(run.client, run.picture, run.sender, run.model))
        } finally {
            OPEN.remove(key)
        }
    }

    private static void label(Run run, ClusterReview review) {
        run.hideProgress()  // first, because a window that closes hands the keyboard to QuPath's
        def dialog = Commands.load('ClusterDialog').newInstance(run.picture.name)
        run.client.progress = dialog.&report
        try {
            try {
                converse(dialog, review)
            } catch (InterruptedException ignored) {
                // Killing the script closes the dialog like any other way.
            } finally {
                dialog.close()
                run.client.progress = run.&report
                review.store()
            }
        } catch (Failure failure) {
            throw new Failure('FAILED', "${failure.reason == 'CANCELLED' ? 'Cancelled.' : failure.message} " +
                'Your decisions are kept. Choose Label clusters again to go on, and to store them as labels.')
        }
        run.say(review.notes.join('\n'))
    }

    /** Every call to the server is made here, off the window's thread. Each request gets one `show`. */
    private static void converse(dialog, ClusterReview review) {
        String remark = ''
        while (true) {
            if (review.current == null)
                review.store()
            dialog.show(review, remark)
            if (dialog.idle)
                review.prefetch()
            Map request = dialog.take()
            if (request.close)
                return
            remark = ''
            if (request.label) {
                remark = "Cluster ${review.current.number}: ${request.label}."
                review.decide(request.label)
            } else if (request.undo) {
                remark = review.undo() ? 'Took back the last decision.' : 'There is nothing to undo.'
            } else {
                review.move(request.move)
            }
        }
    }
}
