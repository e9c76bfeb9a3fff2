package dev.drover.htn;

/** Opens scopes and starts tasks. It can be cut off after any callback, and takes up where it left off. */
final class Starter {
    private Starter() {}

    /** Starts whatever is due in this activity. A run of instant tasks is finished before it returns. */
    static void advance(Activity activity) {
        if (!open(activity)) {
            return;
        }
        if (activity.vertex.isTask()) {
            startTask(activity);
        } else if (activity.vertex.kind == NodeKind.PARALLEL) {
            advance(activity.children[0]);
            advanceSecondary(activity);
        } else if (activity.children.length == 0) {
            activity.run.brain.agenda.pending = true;
            activity.run.brain.agenda.settle();
        } else {
            Activity advanced = null;
            for (Activity next = activity.currentChild();
                    next != advanced && next != null && mayGoOn(activity);
                    next = activity.currentChild()) {
                advanced = next;
                advance(next);
            }
        }
    }

    /** Whether a parallel's secondary has ended and is to run again. */
    private static boolean awaitsNextPass(Activity parallel) {
        return parallel.vertex.node.loopsSecondary
                && parallel.children[1].hasEnded(Result.SUCCEEDED)
                && parallel.children[0].isOpen();
    }

    private static void advanceSecondary(Activity parallel) {
        Activity secondary = parallel.children[1];
        if (mayGoOn(parallel) && awaitsNextPass(parallel) && secondary.openedIn != parallel.run.brain.updates) {
            secondary.rewind();
        }
        if (mayGoOn(parallel)) {
            advance(secondary);
        }
        parallel.run.awaitsNextPass |= awaitsNextPass(parallel);
    }

    private static boolean mayGoOn(Activity activity) {
        return !activity.cancelled
                && activity.run.isHealthy()
                && !activity.run.brain.agenda.paused
                && (activity.phase == Activity.Phase.WAITING || activity.isOpen());
    }

    /** Returns whether the scope is fully open. */
    private static boolean open(Activity activity) {
        Brain brain = activity.run.brain;
        if (activity.phase == Activity.Phase.WAITING && mayGoOn(activity)) {
            activity.phase = Activity.Phase.OPENING;
            activity.openedIn = brain.updates;
            for (LiveStep part : activity.parts) {
                part.kept = null;
            }
            Write.applyAll(activity.entryWrites, brain.blackboard());
        }
        while (activity.phase == Activity.Phase.OPENING && (mayGoOn(activity) || owesStart(activity))) {
            makeOpeningCall(activity);
        }
        return mayGoOn(activity);
    }

    /** Once entry writes are made, every decorator is started whatever is requested, so that each can undo its own. */
    private static boolean owesStart(Activity activity) {
        return activity.entryWrites.length > 0 && activity.started < activity.vertex.decorators;
    }

    /** In turn: each part's start, each decorator's condition and each service's opening tick. */
    private static void makeOpeningCall(Activity activity) {
        Agenda agenda = activity.run.brain.agenda;
        int scoped = activity.vertex.scoped;
        int call = activity.openingCalls++;
        if (call < scoped) {
            start(activity.parts[call]);
            if (!owesStart(activity)) {
                agenda.settleRequests();
            }
            return;
        }
        if (call == 2 * scoped) {
            activity.phase = Activity.Phase.OPEN;
        } else if (call - scoped >= activity.vertex.decorators) {
            Ticker.tickAtOpening(activity.parts[call - scoped]);
        } else if (activity.parts[call - scoped].attachment.atTick && activity.heedsConditions()) {
            activity.parts[call - scoped].check(true);
        }
        agenda.settle();
    }

    private static void start(LiveStep part) {
        part.activity.started++;
        Ticker.setTimers(part);
        part.attachment.code.onStart(part);
    }

    private static void startTask(Activity task) {
        if (task.phase != Activity.Phase.OPEN) {
            return;
        }
        Brain brain = task.run.brain;
        task.phase = Activity.Phase.RUNNING;
        Ender.applyTaskWrites(task, WriteTime.BEFORE);
        LiveStep code = task.task();
        if (task.vertex.kind == NodeKind.SUB_PLAN) {
            task.inner = new InnerExecutor(task);
        } else if (code == null) {
            task.result = Result.SUCCEEDED;
            brain.agenda.pending = true;
        }
        brain.listener.onTaskStarted(task.step);
        if (code != null) {
            start(code);
        }
        if (brain.agenda.settle() && task.inner != null) {
            task.inner.think();
        }
    }
}
