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

resource "rancher2_cluster_v2" "edge" {
  name                         = "edge"
  kubernetes_version           = "v1.33.5+rke2r1"
  cloud_credential_secret_name = rancher2_cloud_credential.cloud.id

  default_pod_security_admission_configuration_template_name = "rancher-restricted"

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
  }
}

resource "rancher2_cluster" "imported" {
  name = "imported"
}

variable "labels" {
  default = { team = "payments" }
}

resource "rancher2_project" "payments" {
  name       = "payments"
  cluster_id = rancher2_cluster_v2.edge.cluster_v1_id
  labels     = var.labels
  resource_quota {
    project_limit {
      limits_cpu = "2000m"
    }
    namespace_default_limit {
      limits_cpu = "500m"
    }
  }
}

resource "rancher2_namespace" "api" {
  name       = "api"
  project_id = rancher2_project.payments.id
}

resource "rancher2_secret_v2" "db" {
  cluster_id = rancher2_cluster_v2.edge.cluster_v1_id
  namespace  = rancher2_namespace.api.name
  name       = "db"
  data       = { password = "made-up" }
}

resource "rancher2_app_v2" "shop" {
  cluster_id = "local"
  namespace  = "web"
  name       = "shop"
  repo_name  = "rancher-charts"
  chart_name = "demo"
  values     = "replicas: 2"
}

resource "rancher2_user" "deployer" {
  username = "deployer"
  password = "made-up-password"
}

resource "rancher2_project_role_template_binding" "deployer" {
  name             = "deployer"
  project_id       = rancher2_project.payments.id
  role_template_id = "project-member"
  user_id          = rancher2_user.deployer.id
}

resource "rancher2_setting" "banner" {
  name  = "ui-pl"
  value = "Example"
}

resource "rancher2_manifest" "priority" {
  cluster_id = "local"
  manifest   = yamlencode({ apiVersion = "scheduling.k8s.io/v1", kind = "PriorityClass", metadata = { name = "critical" }, value = 1000 })
}

resource "rancher2_fleet_git_repo" "apps" {
  name = "apps"
  repo = "https://git.example.test/apps"
}

resource "rancher2_secret_v2" "unstored" {
  cluster_id      = "local"
  name            = "unstored"
  data_wo         = { key = "made-up" }
  data_wo_version = 1
}
