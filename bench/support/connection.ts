import { Client } from 'undici';
import { atEnd } from './lifetime.js';

/** One kept-alive connection, with one request at a time. Any refusal ends the benchmark. */
export class Connection {
  private readonly client: Client;

  constructor(url: string) {
    this.client = new Client(url);
    atEnd(() => this.client.destroy());
  }

  /** A POST if there is a body, otherwise a GET. */
  async send<Answer>(path: string, token: string | null, body?: object): Promise<Answer> {
    const headers: Record<string, string> = { 'content-type': 'application/json' };
    if (token) headers['authorization'] = `Bearer ${token}`;
    const response = await this.client.request({
      method: body ? 'POST' : 'GET',
      path,
      headers,
      body: body ? JSON.stringify(body) : null,
    });
    const text = await response.body.text();
    if (response.statusCode >= 300) throw new Error(`${path}: ${response.statusCode} ${text}`);
    return JSON.parse(text) as Answer;
  }
}
