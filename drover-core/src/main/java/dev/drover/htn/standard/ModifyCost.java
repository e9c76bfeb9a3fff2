package dev.drover.htn.standard;

import dev.drover.htn.CostModifier;
import dev.drover.htn.Decorator;
import dev.drover.htn.Step;
import dev.drover.internal.Require;

/** Turns its node's cost into cost × scale + bias. Only that of a task can fall. */
public final class ModifyCost extends Decorator implements CostModifier {
    private final double scale;
    private final double bias;

    public ModifyCost(double scale, double bias) {
        this.scale = Require.finite("scale", scale);
        this.bias = Require.finite("bias", bias);
    }

    @Override
    protected boolean runsOnFalseBranch() {
        return true;
    }

    @Override
    public double modifyCost(Step step, double cost) {
        return cost * scale + bias;
    }
}
