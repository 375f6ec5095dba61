import { once as event } from 'node:events'
import { createServer } from 'node:http'
import { ApolloServer } from '@apollo/server'
import { startStandaloneServer } from '@apollo/server/standalone'
import { createYoga } from 'graphql-yoga'
import { onTestFinished } from 'vitest'

/** Each serves a schema over HTTP for one test, and gives a function that posts a document as a user. */
export const SERVERS = {
  async Yoga(schema, rootValue) {
    const root = {
      onExecute({ args }) {
        args.rootValue = rootValue
      },
    }
    const context = ({ request }) => ({ user: request.headers.get('x-user') })
    const server = createServer(createYoga({ schema, context, logging: false, plugins: [root] }))
    await event(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => server.close().closeAllConnections())
    return clientOf(`http://127.0.0.1:${server.address().port}/graphql`)
  },

  async Apollo(schema, rootValue) {
    const server = new ApolloServer({ schema, rootValue, includeStacktraceInErrorResponses: false })
    const { url } = await startStandaloneServer(server, {
      listen: { host: '127.0.0.1', port: 0 },
      context: ({ req }) => ({ user: req.headers['x-user'] }),
    })
    onTestFinished(() => server.stop())
    return clientOf(url)
  },
}

function clientOf(url) {
  return async (query, variables = {}, user = 'alice') => {
    const headers = { 'content-type': 'application/json', 'x-user': user }
    return (await fetch(url, { method: 'POST', headers, body: JSON.stringify({ query, variables }) })).json()
  }
}

export const codesOf = ({ errors }) => errors?.map(({ extensions }) => extensions.code)
