# For `local.sh --rehearse`. Each node is a process on this machine, and its GPU is only a count.
cluster_name: rehearsal
max_workers: 2
idle_timeout_minutes: 0.1
upscaling_speed: 1.0
provider:
  type: external
  module: ray.autoscaler._private.fake_multi_node.node_provider.FakeMultiNodeProvider
  head_node_id: fffffffffffffffffffffffffffffffffffffffffffffffffff00000
  use_node_id_as_ip: true
  launch_multiple: true
  disable_node_updaters: true
  disable_launch_config_check: true
head_node_type: ray.head.default
available_node_types:
  ray.head.default:
    resources: {CPU: 0}
    node_config: {}
    max_workers: 0
  gpu:
    resources: {CPU: 1, GPU: 1, object_store_memory: 200000000}
    node_config: {}
    min_workers: 0
    max_workers: 2

# Ray asks for these keys.
auth: {}
docker: {}
file_mounts: {}
file_mounts_sync_continuously: false
cluster_synced_files: []
rsync_exclude: []
rsync_filter: []
initialization_commands: []
setup_commands: []
head_setup_commands: []
worker_setup_commands: []
head_start_ray_commands: []
worker_start_ray_commands: []
