import { NestedStack, RemovalPolicy } from 'aws-cdk-lib';
import {
  AttributeType,
  BillingMode,
  ProjectionType,
  Table,
  type Attribute,
} from 'aws-cdk-lib/aws-dynamodb';
import type { Construct } from 'constructs';
import { INDEX, PARTITION_KEY, SORT_KEY } from '../functions/platform/table-layout.ts';

/** Renaming this stack or its table would replace the table with an empty one. */
export class DataStack extends NestedStack {
  readonly table: Table;

  constructor(scope: Construct) {
    super(scope, 'Data');
    this.table = new Table(this, 'Table', {
      partitionKey: text(PARTITION_KEY),
      sortKey: text(SORT_KEY),
      billingMode: BillingMode.PAY_PER_REQUEST,
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      deletionProtection: true,
      removalPolicy: RemovalPolicy.RETAIN,
    });
    this.table.addGlobalSecondaryIndex({
      indexName: INDEX.name,
      partitionKey: text(INDEX.partitionKey),
      sortKey: text(INDEX.sortKey),
      projectionType: ProjectionType.INCLUDE,
      nonKeyAttributes: [...INDEX.attributes],
    });
  }
}

function text(name: string): Attribute {
  return { name, type: AttributeType.STRING };
}
