#!/bin/sh
# `cdk synth` where there is no AWS account: dummy credentials, and nothing that calls out.
export AWS_EC2_METADATA_DISABLED=true
export AWS_ACCESS_KEY_ID=local AWS_SECRET_ACCESS_KEY=local AWS_REGION=us-east-1
export AWS_ENDPOINT_URL=http://127.0.0.1:9 AWS_MAX_ATTEMPTS=1
export CDK_DISABLE_CLI_TELEMETRY=true CDK_DISABLE_VERSION_CHECK=true
export AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED=true
exec cdk synth --quiet --no-notices --no-lookups "$@"
