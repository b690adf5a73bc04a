import fastify from 'fastify';

// The ceiling: no database, no checks and no serialising, only the same bytes.
const body = Buffer.from(process.env.BODY);
await fastify()
  .get('/', (_, reply) => void reply.type('application/json').send(body))
  .listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
