import express from 'express'
import { MongoClient } from 'mongodb'
import { serveOrders, settings } from '../../../../tools/faults/transactions/order-server.ts'
import { mongodbStore } from '../src/index.ts'

const db = new MongoClient(settings.url).db(settings.database)
const store = mongodbStore(db)
await store.setup()

serveOrders(express, store, (session, order) => db.collection('orders').insertOne({ ...order }, { session }))
