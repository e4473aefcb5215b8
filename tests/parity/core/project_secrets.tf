# A throwaway pair that guards nothing. Upstream takes only RSA.
locals {
  certs = "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJyRENDQVJXZ0F3SUJBZ0lCQVRBTkJna3Foa2lHOXcwQkFRc0ZBREFjTVJvd0dBWURWUVFEREJGemFHOXcKTG1WNFlXMXdiR1V1ZEdWemREQWVGdzB5TlRBeE1ERXdNREF3TURCYUZ3MHpOVEF4TURFd01EQXdNREJhTUJ3eApHakFZQmdOVkJBTU1FWE5vYjNBdVpYaGhiWEJzWlM1MFpYTjBNSUdmTUEwR0NTcUdTSWIzRFFFQkFRVUFBNEdOCkFEQ0JpUUtCZ1FDd2tDMW1ldTl2dU5aSFV0QjJEdmk2VUZmM2d6RXFuM3F6OEREUWpVbEoxQ1IySDI1UHJONGIKUXg1Wkx5WWhCR3ZSQU1NdVM5elNadFBzUjQ1Z2pXWUsvUWZIbWlaZk9xQUkyZEV3R0lHL2dXeGRwc3BaS3JjTgp2Q3grYmd6MWJSLys1SHUzYnhvMXpEanM1S3Q3SnJHdGNQeWZOdnF2bGVYWnh3ckllYzJoV3dJREFRQUJNQTBHCkNTcUdTSWIzRFFFQkN3VUFBNEdCQUlvc3I4dzEwcVZFSnFmdmt5dUswZ2ZEOFozUXpqSlBBVTlYRjYwRVE4RGoKZEYwUHlHa0xaYkxZNlhKNDlPYTdFYzBVSVNsaThOYVRXcTBNOWtoR1BxaDJsRGFYbkcwVlI3a2R0Q2VaKzZDSQp2TlYzMmlpV2d3SmpzVEM2ckZkK0hzSUJRWmJoVkRBRDdLdjVqS2syUXVETEx6QS8xYzFYZEVhU0xUTlI1Yy85Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"
  key   = "LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JSUNlQUlCQURBTkJna3Foa2lHOXcwQkFRRUZBQVNDQW1Jd2dnSmVBZ0VBQW9HQkFMQ1FMV1o2NzIrNDFrZFMKMEhZTytMcFFWL2VETVNxZmVyUHdNTkNOU1VuVUpIWWZiaytzM2h0REhsa3ZKaUVFYTlFQXd5NUwzTkptMCt4SApqbUNOWmdyOUI4ZWFKbDg2b0FqWjBUQVlnYitCYkYybXlsa3F0dzI4TEg1dURQVnRILzdrZTdkdkdqWE1PT3prCnEzc21zYTF3L0o4MitxK1Y1ZG5IQ3NoNXphRmJBZ01CQUFFQ2dZRUFtcmpkY0E2T3Y2S0Q4K0I0V054cHppc1YKeXdvbURhblBSdHRXaTRza0RCUmhGem9YMnE0cnZFd216aFJwSDBuV2lVSlh4N3dtK0NHdjJFQWtYaXZLbktWcQpaTWRuNldYT1grTzVEdGp4ZXlQbkx6NTA1bGFjNTVYcFJKSG5kUms5VkJzaDFEUzJRUWdYT09CdDEzbG45c1ZRCmptMWE2OFJESDBkcFhRM1dNWEVDUVFEZlZTTURUK1p5ZmVJelhzWE1KZUdzdmZtN2xhOE9Uc01FNmtMSW1XZkwKWTRQUW1lZ2NjY3R4QTZMWTlpSzV3aDRXdzBNMm1jcys3R2c5MnRSTlBZdTNBa0VBeW1PNWhlTU1MWlNiRGpjMAo4eUFKUnYyUG8vajkwNjQ0eUtPNlBLY3ZoUkp0SFVtem52WUYvdzg4SHlyRW1OWTBVRWxmU3FVZnQvZkN0TmVhCklsVGZmUUpBUmFXeFU1a1pUdDgvS2JJR2tWSEcvUzRKc1p4T2lYRzZrOC9TbitoblhDQmV2VEVpRjZ6Tk95TmQKSjdncXdDOXZYcjNxT2g3Z0tYRmtXTlhqbTJyMEpRSkJBTEhodnBDbmd1K1kya00vVUlHVG1iUFVibWcvRXREMwpJcDl1RCtUNVNISGNSUnpseDBLaWw1aWF5a3ZXYWg2dXZpSUdxd05QYURab1E3QndndDlEMjMwQ1FRQzFsSUQ1CjZrV1ZhYzNlaENlcnhpZGx4d1k3UXhWaWNGTEpoSitzWm9WZEkwWHRvcWZTWFM4Q2FUYWpRYVpFczcxUjlaMzMKZFRjL2hCVkRGU0pyMG9KLwotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg=="
}

data "rancher2_project" "default" {
  cluster_id = "local"
  name       = "Default"
}

resource "rancher2_secret" "each" {
  for_each = { project = null, namespace = "default" }

  name         = "secret-of-${each.key}"
  project_id   = data.rancher2_project.default.id
  namespace_id = each.value
  description  = "A secret"
  annotations  = { "example.test/note" = "secret" }
  labels       = { "example.test/kind" = "secret" }
  data         = { password = base64encode("hunter2") }
}

resource "rancher2_certificate" "each" {
  for_each = { project = null, namespace = "default" }

  name         = "certificate-of-${each.key}"
  project_id   = data.rancher2_project.default.id
  namespace_id = each.value
  description  = "A certificate"
  annotations  = { "example.test/note" = "certificate" }
  labels       = { "example.test/kind" = "certificate" }
  certs        = local.certs
  key          = local.key
}

resource "rancher2_registry" "each" {
  for_each = { project = null, namespace = "default" }

  name         = "registry-of-${each.key}"
  project_id   = data.rancher2_project.default.id
  namespace_id = each.value
  description  = "A registry"
  annotations  = { "example.test/note" = "registry" }
  labels       = { "example.test/kind" = "registry" }

  registries {
    address  = "images.example.test"
    username = "puller"
    password = "hunter3"
  }
}
