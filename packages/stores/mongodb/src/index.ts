export { type MongodbDatabase, type MongodbOptions, type MongodbStore, mongodbStore } from './store.ts'
