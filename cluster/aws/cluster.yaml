# For `ray up`. Replace each word that begins with YOUR_; docs/clusters.md says what each must be.
cluster_name: raygpr
max_workers: 8
idle_timeout_minutes: 3
upscaling_speed: 8.0
# `ray up` sends your own token to the nodes.
auth_mode: token

provider:
  type: aws
  region: us-east-1
  # Nodes have no public address. Run `ray up` from inside the VPC, or over its VPN.
  use_internal_ips: true
  cache_stopped_nodes: false
auth:
  ssh_user: ubuntu

docker:
  image: YOUR_REGISTRY/raygpr:0.1.0
  container_name: raygpr
  run_options: ["--ulimit nofile=65536:65536"]
initialization_commands:
  - aws ecr get-login-password --region us-east-1 | docker login --username AWS --password-stdin YOUR_REGISTRY

head_node_type: head
available_node_types:
  # It lists, links and stores, and takes no tasks. It is not a spot instance.
  head:
    resources: {CPU: 0}
    node_config:
      <<: &node
        ImageId: YOUR_AMI
        SubnetIds: [YOUR_PRIVATE_SUBNET]
        # With a group given, Ray does not make its own, which opens SSH to the world.
        SecurityGroupIds: [YOUR_SECURITY_GROUP]
        MetadataOptions: {HttpTokens: required, HttpPutResponseHopLimit: 1}
        BlockDeviceMappings:
          - DeviceName: /dev/sda1
            Ebs: {VolumeSize: 120, VolumeType: gp3, Encrypted: true}
      InstanceType: m7i.xlarge
      IamInstanceProfile: {Name: raygpr-head}
  gpu:
    min_workers: 0
    max_workers: 4
    resources: {CPU: 4, GPU: 1}
    node_config:
      <<: *node
      InstanceType: g6.xlarge
      IamInstanceProfile: {Name: raygpr-worker}
      InstanceMarketOptions: {MarketType: spot}
  # For `--runtime openvino`, and for nights on which no GPU is to be had.
  cpu:
    min_workers: 0
    max_workers: 4
    resources: {CPU: 8}
    node_config:
      <<: *node
      InstanceType: c7a.2xlarge
      IamInstanceProfile: {Name: raygpr-worker}
      InstanceMarketOptions: {MarketType: spot}

# The image holds everything. Ray's default commands would install a nightly build.
setup_commands: []
head_setup_commands: []
worker_setup_commands: []
head_start_ray_commands:
  - ray stop
  - ray start --head --port=6379 --dashboard-host=127.0.0.1 --autoscaling-config=~/ray_bootstrap_config.yaml
worker_start_ray_commands:
  - ray stop
  - ray start --address=$RAY_HEAD_IP:6379
