"""Plots b/a for the losing pairs (a, b) up to a million, into ratios.png."""

import lastmove
import matplotlib.pyplot as plt

# The first pair is (0, 0), which has no ratio.
a, b = lastmove.Table.build(10**6).pairs()[1:].T

figure, axes = plt.subplots(figsize=(9, 5), layout="constrained")
axes.plot(a, b / a, ".", markersize=1.5)
axes.set(xscale="log", xlabel="smaller pile a", ylabel="b / a")
axes.set_title(f"The {len(a):,} losing pairs of stones from (2, 3) to a million")
figure.savefig("ratios.png", dpi=150)
