export {
  type DynaliteOptions,
  type DynamodbConfig,
  dynamodbConfig,
  startDynalite,
  startMoto,
} from './dynamodb.ts'
export { type MongoOptions, startMongo } from './mongo.ts'
export { freePort } from './port.ts'
export { type PostgresOptions, startPostgres } from './postgres.ts'
export { type FaultProxy, startProxy } from './proxy.ts'
export { type RedisOptions, startRedis, startRedisCluster, startValkey } from './redis.ts'
export { fromEnvironment, type Server, type ServerGroup, type SingleServer } from './server.ts'
