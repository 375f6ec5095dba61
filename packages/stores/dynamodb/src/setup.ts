import {
  CreateTableCommand,
  DescribeTableCommand,
  DescribeTimeToLiveCommand,
  type DynamoDBClient,
  UpdateTimeToLiveCommand,
  waitUntilTableExists,
} from '@aws-sdk/client-dynamodb'
import { isNamed } from './table.ts'

/** Creates the table and turns its TTL on. Each step may find that another process has just taken it. */
export async function setUp(client: DynamoDBClient, TableName: string): Promise<void> {
  const create = new CreateTableCommand({
    TableName,
    BillingMode: 'PAY_PER_REQUEST',
    KeySchema: [{ AttributeName: 'id', KeyType: 'HASH' }],
    AttributeDefinitions: [{ AttributeName: 'id', AttributeType: 'S' }],
  })
  const describe = new DescribeTableCommand({ TableName })
  const existing = await client.send(describe).catch(ignore('ResourceNotFoundException'))
  if (!existing) await client.send(create).catch(ignore('ResourceInUseException'))
  else if (existing.Table?.KeySchema?.map((key) => key.AttributeName).join() !== 'id') {
    throw new Error(
      `Table "${TableName}" must have the partition key \`id\` and no sort key. Use another table.`,
    )
  }
  // A table that is being updated serves requests, and may stay so for hours.
  if (!existing || existing.Table?.TableStatus === 'CREATING') {
    await waitUntilTableExists({ client, minDelay: 0.2, maxDelay: 2, maxWaitTime: 300 }, { TableName })
  }
  // Emulators may lack the TTL calls.
  await enableTtl(client, TableName).catch(ignore('UnknownOperationException'))
}

async function enableTtl(client: DynamoDBClient, TableName: string): Promise<void> {
  async function isOn(): Promise<boolean> {
    const { TimeToLiveDescription: ttl } = await client.send(new DescribeTimeToLiveCommand({ TableName }))
    return (
      ttl?.AttributeName === 'ttl' &&
      (ttl.TimeToLiveStatus === 'ENABLED' || ttl.TimeToLiveStatus === 'ENABLING')
    )
  }

  if (await isOn()) return
  try {
    const TimeToLiveSpecification = { AttributeName: 'ttl', Enabled: true }
    await client.send(new UpdateTimeToLiveCommand({ TableName, TimeToLiveSpecification }))
  } catch (error) {
    if (!(await isOn())) throw error
  }
}

function ignore(name: string): (error: unknown) => undefined {
  return (error) => {
    if (!isNamed(error, name)) throw error
  }
}
