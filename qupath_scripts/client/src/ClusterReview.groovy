/** A review of one image's clusters, and the reviewer's place in it. It knows nothing of QuPath. One thread uses it. */
class ClusterReview {
    List<Map> clusters
    /** The server's sentences on how far the review is, and on what the last step stored. */
    List<String> notes
    /** An index of `clusters`. Once all have a label, it can be one past the last. */
    int position
    private final Client client
    private final Picture picture
    private final Map sender
    private final String model
    private final Map<Integer, byte[]> grids = [:]
    private boolean stored

    /** Start the review, or resume it at its first cluster without a label. */
    ClusterReview(Client client, Picture picture, Map sender, String model) {
        this.client = client
        this.picture = picture
        this.sender = sender
        this.model = model
        step([:])
        position = waitingFrom(0)
    }

    /** Null past the last cluster. */
    Map getCurrent() { clusters[position] }

    boolean isComplete() { clusters.every { it.label } }

    /** Label the current cluster, and go to the next that has no label. */
    void decide(String label) {
        Map decided = current
        step(decision: [cluster: decided.number, label: label])
        changed(decided)
        position = waitingFrom(position)
    }

    /** Take back the latest decision and go to its cluster. Return whether there was one. */
    boolean undo() {
        int number = step(undo: true).undone
        if (number) {
            int index = clusters.findIndexOf { it.number == number }
            changed(index < 0 ? null : clusters[index])
            position = index < 0 ? waitingFrom(0) : index
        }
        number != 0
    }

    void move(int by) { position = Math.max(0, Math.min(position + by, clusters.size() - (complete ? 0 : 1))) }

    /** Make the label store say what the review says. */
    void store() {
        if (!stored)
            step(store: true)
        stored = true
    }

    /** The current cluster's picture as JPEG, or null past the last cluster. */
    byte[] grid() { gridOf(current) }

    /** Fetch the picture that a decision would lead to. */
    void prefetch() { gridOf(clusters[waitingFrom(position + 1)]) }

    private byte[] gridOf(Map cluster) {
        if (cluster == null)
            return null
        if (!grids.containsKey(cluster.number))
            grids[cluster.number] = client.call('GetClusterGrid', picture, [sender: sender, cluster: cluster.number]).jpeg
        grids[cluster.number]
    }

    private Map step(Map what) {
        Map review = client.job('ReviewClusters', picture, [sender: sender, model: model] + what).review
        clusters = review.clusters
        notes = review.notes
        review
    }

    /** Round 2 is made from the labels of round 1, so a change there can give its numbers to other patches. */
    private void changed(Map cluster) {
        stored = false
        if (cluster?.round != 2)
            grids.keySet().retainAll(clusters.findAll { it.round == 1 }*.number)
    }

    private int waitingFrom(int start) {
        def waiting = (0..<clusters.size()).findAll { !clusters[it].label }
        (waiting.findAll { it >= start } + waiting + [clusters.size()]).first()
    }
}
