import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAssembly } from '../deployed/assembly.ts';

/**
 * MiniStack has no saved queries or metric math. The CDK's two functions that fill and empty the
 * client's bucket need the libraries of Lambda's own runtimes, which it does not have either.
 * A queue's policy refuses plain HTTP, which is what the emulator speaks here.
 */
const UNSUPPORTED = [
  'AWS::CloudWatch::Alarm',
  'AWS::Logs::QueryDefinition',
  'AWS::SQS::QueuePolicy',
  'Custom::CDKBucketDeployment',
  'Custom::S3AutoDeleteObjects',
];

export function editTemplates(assembly, edit) {
  for (const name of readdirSync(assembly).filter((file) => file.endsWith('.template.json'))) {
    const template = JSON.parse(readFileSync(join(assembly, name), 'utf8'));
    edit(template.Resources);
    writeFileSync(join(assembly, name), JSON.stringify(template));
  }
}

/** The emulator's IAM takes every schedule to be in the group `default`, whichever it is made in. */
const inDefaultGroup = (role) =>
  JSON.parse(JSON.stringify(role).replace(/:schedule\/[\w-]+\//, ':schedule/default/'));

export function leaveOutUnsupported(assembly) {
  editTemplates(assembly, (resources) => {
    for (const [id, { Type }] of Object.entries(resources)) {
      if (UNSUPPORTED.includes(Type)) delete resources[id];
      else if (Type === 'AWS::IAM::Role') resources[id] = inDefaultGroup(resources[id]);
    }
  });
}

/** For what holds data or an address, the properties whose change makes CloudFormation replace it. */
const REPLACED_BY = {
  'DynamoDB::Table': [
    'TableName',
    'KeySchema',
    'LocalSecondaryIndexes',
    'ImportSourceSpecification',
  ],
  'Logs::LogGroup': ['LogGroupName'],
  'ApiGatewayV2::Api': ['ProtocolType'],
  'S3::Bucket': ['BucketName'],
  'CloudFront::Distribution': [],
};

export function identitiesIn(assembly) {
  const { ofType } = readAssembly(assembly);
  return Object.entries(REPLACED_BY).flatMap(([type, names]) =>
    ofType(type).map(({ id, Properties = {} }) => [
      type,
      id,
      ...names.map((name) => Properties[name]),
    ]),
  );
}
