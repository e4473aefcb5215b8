provider "rancher-cdk.invalid/local/rancher2" {
  version     = "1.0.0"
  constraints = "1.0.0"
  hashes = [
    "h1:WqV2CF7uisXUxICApjZo/+nGAtZhX4FC+mq9kdQdPSw=",
  ]
}
