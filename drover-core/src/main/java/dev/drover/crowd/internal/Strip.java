package dev.drover.crowd.internal;

import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.solver.ContactRules;
import dev.drover.crowd.internal.solver.ContactSolver;
import dev.drover.crowd.internal.solver.Integrator;
import dev.drover.crowd.internal.solver.PairList;
import dev.drover.crowd.internal.solver.VehicleContacts;
import dev.drover.crowd.internal.solver.VehicleSteering;
import dev.drover.crowd.internal.steering.SteeringStage;

/**
 * A band of the sorted grid, and the working memory for its bodies. It reaches less than halfway into the next band,
 * so every second strip can run at once. Strips are cut by where the bodies are, never by the number of threads.
 */
final class Strip {
    /** Its rows of the {@link BodyTable}. The second is past its last. */
    int from;

    int to;

    int firstGridRow;

    final PairList pairs;
    final SteeringStage steering;
    final ContactRules rules;
    final ContactSolver contacts;
    final Integrator integrator;
    final VehicleContacts vehicleContacts;
    final VehicleSteering vehicleSteering;

    /** Whether its contacts, or those of a strip beside it, may need more passes. */
    boolean unsolved;

    boolean crushed;

    Strip(CrowdData data) {
        pairs = new PairList(data);
        steering = new SteeringStage(data);
        vehicleSteering = new VehicleSteering(data);
        contacts = new ContactSolver(data, vehicleSteering);
        vehicleContacts = new VehicleContacts(data, contacts);
        rules = new ContactRules(data, contacts);
        integrator = new Integrator(data);
    }
}
