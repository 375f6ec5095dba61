import {
  type AttributeValue,
  DeleteItemCommand,
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  ScanCommand,
  type ScanCommandInput,
} from '@aws-sdk/client-dynamodb'

export type Item = Record<string, AttributeValue>

/** The item that was there before a conditional put. A refusal may lack it: emulators leave it out. */
export interface PutResult {
  readonly written: boolean
  readonly old: Item | undefined
}

/** The requests that the store makes of its table, whose partition key is `id`. */
export interface Table {
  get(id: string): Promise<Item | undefined>
  put(item: Item): Promise<void>
  /** Writes `item` if the one there has this revision (`null`: if there is none). */
  putIf(item: Item, revision: string | null): Promise<PutResult>
  /** Deletes the item; given a revision, only if it has that one. */
  delete(id: string, revision?: string): Promise<void>
  scan(input: Omit<ScanCommandInput, 'TableName'>): AsyncIterable<Item>
}

/** Tells the SDK's errors by name, which holds across copies of the SDK. */
export function isNamed(error: unknown, name: string): error is Error & { Item?: Item } {
  return error instanceof Error && error.name === name
}

export function tableOf(client: DynamoDBClient, TableName: string): Table {
  function explain(error: unknown): never {
    if (!isNamed(error, 'ResourceNotFoundException')) throw error
    throw new Error(`DynamoDB has no active table "${TableName}". Create it with \`await store.setup()\`.`, {
      cause: error,
    })
  }

  return {
    async get(id) {
      const command = new GetItemCommand({ TableName, Key: { id: { S: id } }, ConsistentRead: true })
      return (await client.send(command).catch(explain)).Item
    },

    async put(Item) {
      await client.send(new PutItemCommand({ TableName, Item })).catch(explain)
    },

    async putIf(Item, revision) {
      const command = new PutItemCommand({
        TableName,
        Item,
        ...condition(revision),
        ReturnValues: 'ALL_OLD',
        ReturnValuesOnConditionCheckFailure: 'ALL_OLD',
      })
      try {
        return { written: true, old: (await client.send(command)).Attributes }
      } catch (error) {
        return isNamed(error, REFUSED) ? { written: false, old: error.Item } : explain(error)
      }
    },

    async delete(id, revision) {
      const input = { TableName, Key: { id: { S: id } }, ...(revision && condition(revision)) }
      await client
        .send(new DeleteItemCommand(input))
        .catch((error) => isNamed(error, REFUSED) || explain(error))
    },

    async *scan(input) {
      let ExclusiveStartKey: Item | undefined
      do {
        const page = await client
          .send(new ScanCommand({ TableName, ExclusiveStartKey, ...input }))
          .catch(explain)
        yield* page.Items ?? []
        ExclusiveStartKey = page.LastEvaluatedKey
      } while (ExclusiveStartKey)
    },
  }
}

const REFUSED = 'ConditionalCheckFailedException'

function condition(revision: string | null): {
  ConditionExpression: string
  ExpressionAttributeValues?: Item
} {
  return revision === null
    ? { ConditionExpression: 'attribute_not_exists(id)' }
    : { ConditionExpression: 'rev = :rev', ExpressionAttributeValues: { ':rev': { S: revision } } }
}
