"""One view of the clusters that Rancher runs itself, so that a rule is written once for RKE1, RKE2 and K3s."""
