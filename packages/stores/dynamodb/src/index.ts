export { type DynamodbOptions, type DynamodbStore, dynamodbStore } from './store.ts'
