import { Unit } from 'aws-cdk-lib/aws-cloudwatch';
import { FilterPattern, MetricFilter } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import { FILTERED_METRIC, METRIC_DIMENSION } from '../functions/platform/log-lines.ts';
import type { Platform } from './make-function.ts';

/** Publishes the one metric that its lines do not declare, with the same name, unit and dimension. */
export function addMovesMetric(scope: Construct, { logGroup, metricsNamespace }: Platform): void {
  const field = `$.${FILTERED_METRIC}`;
  new MetricFilter(scope, 'MovesMetric', {
    logGroup,
    filterPattern: FilterPattern.numberValue(field, '>', 0),
    metricNamespace: metricsNamespace,
    metricName: FILTERED_METRIC,
    metricValue: field,
    unit: Unit.COUNT,
    dimensions: { [METRIC_DIMENSION]: `$.${METRIC_DIMENSION}` },
  });
}
