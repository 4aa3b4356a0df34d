#!/usr/bin/env bash
# A Ray head on this machine, for `ray job submit`. It listens on loopback only. Ctrl-C ends it.
# Further flags go to `ray start`. With --rehearse first, the head has no cores of its own, and
# Ray's autoscaler starts and stops the pretend nodes of local.yaml.
set -euo pipefail

export RAY_USAGE_STATS_ENABLED=0 RAY_USAGE_STATS_REPORT_URL=http://127.0.0.1:9/
export RAY_GRAFANA_HOST=DISABLED OPENVINO_TELEMETRY_OPTOUT=1 RAY_AUTH_MODE=token
# Whatever its name says, this binds every port to loopback on Linux too.
export RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER=0
# Unless this file exists, Ray probes the clouds' metadata services.
[ -e ~/ray_bootstrap_config.yaml ] || echo '{}' > ~/ray_bootstrap_config.yaml
[ -n "${RAY_AUTH_TOKEN:-}" ] || ray get-auth-token --generate > /dev/null

if [ "${1:-}" = --rehearse ]; then
    shift
    head=fffffffffffffffffffffffffffffffffffffffffffffffffff00000
    export RAY_FAKE_CLUSTER=1 RAY_CLOUD_INSTANCE_ID=$head RAY_OVERRIDE_NODE_ID_FOR_TESTING=$head
    export RAY_enable_autoscaler_v2=1 AUTOSCALER_UPDATE_INTERVAL_S=1
    unset CUDA_VISIBLE_DEVICES
    # The pretend nodes look for their head on this port only.
    set -- "$@" --port 6379 --num-cpus 0 --autoscaling-config "$(realpath "$(dirname "$0")")/local.yaml"
fi
exec ray start --head --block --node-ip-address 127.0.0.1 "$@"
