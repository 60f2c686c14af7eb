"""A policy network as an ONNX graph. Each function mirrors the part that it is named after."""

import numpy as np

from dreadzoo.bots.entities import Coded, Entities
from dreadzoo.bots.gru import Gru
from dreadzoo.bots.mlp import NORM_EPSILON, Mlp
from dreadzoo.bots.onnx.graph import Graph
from dreadzoo.bots.onnx.interface import LOGITS, MASK, NEXT_STATE, OBSERVATION, STATE, VALUE
from dreadzoo.bots.pointers import ONE, Pointers

_ILLEGAL = float(np.finfo(np.float32).min)


def policy_graph(policy: Mlp) -> Graph:
    g, (inputs, *_, actions) = Graph(), policy.sizes
    observation = g.input(OBSERVATION, inputs)
    mask = g.floats(g.input(MASK, actions, np.int8))
    (weight, bias), *later = zip(policy.weights, policy.biases, strict=True)
    logits = first = hidden = g.linear(observation, weight, bias)
    embedded: list[str] = []
    if later:
        if policy.entities:
            pooled, embedded = _encode(g, policy.entities, observation)
            first = g("Add", first, pooled)
        first = _activate(g, policy, first, len(bias))
        if policy.memory:
            state = g.input(STATE, policy.memory_size)
            first, moved = _recall(g, policy.memory, first, state)
        hidden = first
        for weight, bias in later[:-1]:
            hidden = _activate(g, policy, g.linear(hidden, weight, bias), len(bias))
        logits = g.linear(hidden, *later[-1])
    if policy.pointers:
        logits = g("Add", logits, _pointer_scores(g, policy.pointers, observation, hidden))
    if policy.entities and policy.entities.spec.blocks:
        logits = g("Add", logits, _entity_scores(g, policy.entities, embedded, hidden, actions))
    g.output(LOGITS, g("Where", g("Greater", mask, 0.0), logits, _ILLEGAL), actions)
    if policy.memory:
        chooses = g("Greater", g("ReduceSum", mask, [1]), 1.0)
        g.output(NEXT_STATE, g("Where", chooses, moved, state), policy.memory_size)
    if critic := policy.critic:
        value = g.linear(
            first if critic.shared else observation, critic.weights[0], critic.biases[0]
        )
        for weight, bias in zip(critic.weights[1:], critic.biases[1:], strict=True):
            value = g.linear(_activate(g, policy, value, len(weight)), weight, bias)
        g.output(VALUE, g.shaped(value))
    return g


def _activate(g: Graph, policy: Mlp, values: str, size: int) -> str:
    if policy.layer_norm:
        values = g("LayerNormalization", values, np.ones(size), epsilon=NORM_EPSILON)
    return g({"relu": "Relu", "tanh": "Tanh"}[policy.activation], values)


def _recall(g: Graph, gru: Gru, values: str, state: str) -> tuple[str, str]:
    """The values with what they recall, and the next state."""

    def gates(inputs: str, part: int) -> list[str]:
        joined = g.linear(inputs, gru.weights[part], gru.biases[part])
        return [g.part(joined, gate * gru.size, (gate + 1) * gru.size) for gate in range(3)]

    seen, kept = gates(values, 0), gates(state, 1)
    reset, update = (g("Sigmoid", g("Add", seen[gate], kept[gate])) for gate in (0, 1))
    new = g("Tanh", g("Add", seen[2], g("Mul", reset, kept[2])))
    moved = g("Add", new, g("Mul", update, g("Sub", state, new)))
    return g("Add", values, g.linear(moved, gru.weights[2], gru.biases[2])), moved


def _pointer_scores(g: Graph, pointers: Pointers, observation: str, hidden: str) -> str:
    columns, (key, query) = (
        pointers.targets.columns,
        zip(pointers.weights, pointers.biases, strict=True),
    )
    observed = g("Mul", g("Gather", observation, columns.clip(0), axis=1), 1.0 * (columns >= 0))
    keys = g("Relu", g.linear(g("Add", observed, 1.0 * (columns == ONE)), *key))
    scores = g.sum(g("Mul", keys, g.shaped(g.linear(hidden, *query), 1, -1)), axis=2)
    return g("Mul", scores, 1.0 * (columns == ONE).any(axis=1))


def _encode(g: Graph, entities: Entities, observation: str) -> tuple[str, list[str]]:
    groups, w = entities.spec.groups, entities.weights
    tables, embedded = [], []
    for index, group in enumerate(groups):
        table = g.shaped(
            g.part(observation, group.start, group.stop), group.entities, group.columns
        )
        kinds = [
            g.shaped(_one_hot(g, table, each, each.of), group.entities, -1)
            for each in group.coded
            if each.of and each.points_at is None
        ]
        inputs = g("Concat", table, *kinds, axis=2)
        embedded.append(g("Relu", g.linear(inputs, w[f"embed_{index}"], w[f"place_{index}"])))
        tables.append(table)
    mixed = list(embedded)
    for index, group in enumerate(groups):
        for link in group.coded:
            if (other := link.points_at) is not None:
                edges = _edges(g, tables[index], link, groups[other].entities)
                sent = g("MatMul", embedded[index], w[f"send_{index}_{link.start}"])
                arriving = g("MatMul", g("Transpose", edges, perm=[0, 2, 1]), sent)
                mixed[other] = g("Add", mixed[other], arriving)
                fetched = g("MatMul", edges, embedded[other])
                fetched = g("MatMul", fetched, w[f"fetch_{index}_{link.start}"])
                mixed[index] = g("Add", mixed[index], fetched)
    mixed = [g("Relu", each) for each in mixed]
    means = [g("ReduceMean", each, axes=[1], keepdims=0) for each in mixed]
    return g("MatMul", g("Concat", *means, axis=1), w["pool"]), mixed


def _one_hot(g: Graph, table: str, coded: Coded, count: int) -> str:
    columns = g("Unsqueeze", g.part(table, coded.start, coded.stop, axis=2), [3])
    numbers = g("Round", g("Mul", columns, float(coded.of or 0)))
    return g.floats(g("Equal", numbers, np.arange(1.0, count + 1)))


def _edges(g: Graph, table: str, link: Coded, count: int) -> str:
    if link.of:
        return g.sum(_one_hot(g, table, link, count), axis=2)
    shown = min(link.stop - link.start, count)
    flags = g.part(table, link.start, link.start + shown, axis=2)
    return g("Pad", flags, [0, 0, 0, 0, 0, count - shown])


def _entity_scores(
    g: Graph, entities: Entities, embedded: list[str], hidden: str, actions: int
) -> str:
    width, scores = entities.spec.width, []
    queries = g("MatMul", hidden, entities.weights["query"])
    for index, block in enumerate(entities.spec.blocks):
        query = g.shaped(g.part(queries, index * width, (index + 1) * width), 1, width)
        targets = g("Gather", embedded[block.group], block.entities, axis=1)
        after = actions - block.start - len(block.entities)
        scores.append(g("Pad", g.sum(g("Mul", targets, query), axis=2), [0, block.start, 0, after]))
    return g("Sum", *scores)
