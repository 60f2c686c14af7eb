"""A language model behind any OpenAI-compatible server plays the first role.

pip install ".[chat]"
python examples/with_chat_server.py fear_of_the_dark --url ADDRESS/v1 --model NAME

If the server wants a key, put it in the variable CHAT_API_KEY.
"""

import argparse
import os

from openai import OpenAI

import dreadzoo

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game")
parser.add_argument("--url", required=True, help="the server's address, which usually ends in /v1")
parser.add_argument("--model", required=True)
parser.add_argument("--games", type=int, default=16)
parser.add_argument("--concurrency", type=int, default=16, help="calls at once")
parser.add_argument("--timeout", type=float, default=120, help="seconds for each call")
args = parser.parse_args()
if not args.url.startswith(("http://", "https://")):
    parser.error(f"--url must begin with http:// or https://, not {args.url!r}")

# The bot asks again by itself, and counts that.
key = os.environ.get("CHAT_API_KEY") or "none"
client = OpenAI(base_url=args.url, api_key=key, timeout=args.timeout, max_retries=0)


def complete(messages):
    response = client.chat.completions.create(model=args.model, messages=messages)
    return response.choices[0].message.content


bot = dreadzoo.ChatBot(args.game, complete, concurrency=args.concurrency)
first = dreadzoo.env(args.game).possible_agents[0]
print(dreadzoo.evaluate(args.game, {first: bot}, games=args.games))
print(bot.counts())
