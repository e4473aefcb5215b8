terraform {
  required_providers {
    rancher2 = { source = "rancher-cdk.invalid/local/rancher2" }
  }
}

provider "rancher2" {
  sandbox = "sandbox.db"
}

resource "rancher2_cloud_credential" "cloud" {
  name = "cloud"
  digitalocean_credential_config {
    access_token = "made-up"
  }
}

resource "rancher2_machine_config_v2" "machines" {
  generate_name = "edge"
  digitalocean_config {
    size = "s-4vcpu-8gb"
  }
}

# The first apply had v1.32.9+rke2r1 and no orders. The second upgraded the cluster, and the third sent the orders.
resource "rancher2_cluster_v2" "edge" {
  name                         = "edge"
  kubernetes_version           = "v1.33.5+rke2r1"
  cloud_credential_secret_name = rancher2_cloud_credential.cloud.id
  generate_kube_config         = false
  deletion_protection          = true
  snapshot_before_upgrade      = true

  rke_config {
    machine_global_config = "cni: calico"
    machine_pools {
      name               = "all"
      quantity           = 3
      control_plane_role = true
      etcd_role          = true
      worker_role        = true
      machine_config {
        kind = rancher2_machine_config_v2.machines.kind
        name = rancher2_machine_config_v2.machines.name
      }
    }
    etcd_snapshot_create {
      generation = 1
    }
    rotate_certificates {
      generation = 1
    }
  }
}

variable "labels" {
  default = { team = "payments" }
}

resource "rancher2_project" "payments" {
  name                = "payments"
  cluster_id          = rancher2_cluster_v2.edge.cluster_v1_id
  labels              = var.labels
  deletion_protection = true
}

resource "rancher2_namespace" "api" {
  name                = "api"
  project_id          = rancher2_project.payments.id
  deletion_protection = true
}
