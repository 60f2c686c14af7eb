"""`@rule`: plain Python functions that Numba also compiles.

Numba normally optimises each function together with a fresh copy of all that it calls, once for
every mix of argument types. Here integers and enums are widened to int64 and every rule goes
into the library of the kernel that reaches it, so each is translated and optimised once.
"""

import ctypes
import inspect
from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from functools import cache
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints
from weakref import WeakKeyDictionary

import numba
from numba.core import cgutils, compiler, types
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import lower_builtin, typeof_impl

from dreadzoo.engine.compiler.lowering import RuleCompiler
from dreadzoo.engine.compiler.records import Array, Record, dtype_of, is_record, size_of

F = TypeVar("F", bound=Callable[..., Any])
Rule = Callable[..., Any]

CASES: dict[Rule, Mapping[Any, Rule]] = {}
"""The rules behind each `switch`."""

_translated: WeakKeyDictionary[Any, dict[Any, Any]] = WeakKeyDictionary()
_unfinished: list[Rule] = []


def rule(function: F) -> F:
    """Mark a function as callable from compiled code. Calling it from Python runs it as it is."""

    def lower(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
        return _call(function, context, builder, call, arguments)

    register_primitive(function, lambda given, named: _signature(function, given, named), lower)
    return function


def switch(cases: Mapping[Any, Rule]) -> Rule:
    """A rule `(key, *arguments)` that calls `cases[key](*arguments)`.

    The cases take the same arguments and return the same type. A key without a case raises.
    """
    kinds = " or ".join(sorted({type(key).__name__ for key in cases})) or "key"
    missing = f"a switch has no case for this {kinds}"

    def dispatch(key: int, *arguments: Any) -> Any:
        if key not in cases:
            raise LookupError(missing)
        return cases[key](*arguments)

    def typer(given: Sequence[Any], named: Mapping[str, Any]) -> Any:
        result = _result_type(next(iter(cases.values()))) if cases else types.none
        return signature(result, *map(_widen, given))

    def lower(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
        result = cgutils.alloca_once(builder, context.get_value_type(call.return_type))
        otherwise, end = builder.append_basic_block(), builder.append_basic_block()
        jump = builder.switch(arguments[0], otherwise)
        inner = signature(call.return_type, *call.args[1:])
        for key, case in cases.items():
            block = builder.append_basic_block()
            jump.add_case(int(key), block)
            builder.position_at_end(block)
            builder.store(_call(case, context, builder, inner, arguments[1:]), result)
            builder.branch(end)
        builder.position_at_end(otherwise)
        context.call_conv.return_user_exc(builder, LookupError, (missing,))
        builder.position_at_end(end)
        return builder.load(result)

    CASES[dispatch] = cases
    register_primitive(dispatch, typer, lower)
    return dispatch


def clear(target: Record | Array[Any]) -> None:
    """Set a record, or an array field, to zero."""
    ctypes.memset(ctypes.addressof(cast(Any, target)), 0, size_of(target))


def _lower_clear(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    (kind,), (start,) = call.args, arguments
    if isinstance(kind, types.Record):
        size = context.get_constant(types.intp, kind.size)
    else:
        array = context.make_array(kind)(context, builder, start)
        start, size = array.data, builder.mul(array.nitems, array.itemsize)
    cgutils.memset(builder, start, size, 0)
    return context.get_dummy_value()


def register_primitive(function: Rule, typer: Callable[..., Any], lower: Callable[..., Any]) -> Any:
    body = {"key": staticmethod(function), "generic": staticmethod(typer)}
    kind = types.Function(type(function.__name__, (AbstractTemplate,), body))
    infer_global(function, kind)
    lower_builtin(function, types.VarArg(types.Any))(lower)
    return kind


register_primitive(clear, lambda given, named: signature(types.none, *given), _lower_clear)


@cache
def _constructor(record: type[Record]) -> Any:
    """Inside a rule, `Plan()` gives a zeroed record on the stack, until the rule returns."""
    kind = numba.from_dtype(dtype_of(record))

    def lower(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
        local = cgutils.alloca_once(builder, context.get_data_type(kind))
        local.align = 8
        cgutils.memset(builder, local, context.get_constant(types.intp, kind.size), 0)
        return local

    return register_primitive(
        record, lambda given, named: None if given or named else signature(kind), lower
    )


typeof_impl.register(type(Record))(lambda record, context: _constructor(record))


def _widen(kind: Any) -> Any:
    kind = types.unliteral(kind)
    if isinstance(kind, types.Integer | types.IntEnumMember):
        return types.int64
    return types.float64 if isinstance(kind, types.Float) else kind


def _signature(function: Rule, given: Sequence[Any], named: Mapping[str, Any]) -> Any:
    declared = inspect.signature(function)
    bound = declared.bind(*given, **named).arguments
    parameters = [
        each.replace(default=each.default.value) if isinstance(each.default, IntEnum) else each
        for each in declared.parameters.values()
    ]
    kinds = [bound[p.name] if p.name in bound else numba.typeof(p.default) for p in parameters]
    call = signature(_result_type(function), *map(_widen, kinds))
    return call.replace(pysig=declared.replace(parameters=parameters))


def _result_type(function: Rule) -> Any:
    def convert(hint: Any) -> Any:
        if get_origin(hint) is tuple:
            return types.Tuple([convert(item) for item in get_args(hint)])
        if is_record(hint):
            return numba.from_dtype(dtype_of(hint))
        if isinstance(hint, type) and issubclass(hint, IntEnum):
            return types.int64
        plain = {type(None): types.none, bool: types.bool_, int: types.int64, float: types.float64}
        if hint not in plain:
            raise TypeError(
                f"the rule {function.__qualname__} must declare that it returns None, bool, int, "
                "float, an enum, a record or a tuple of these"
            )
        return plain[hint]

    return convert(get_type_hints(function).get("return"))


def _call(function: Rule, context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    known = _translated.setdefault(context.active_code_library, {})
    key = (function, call.args)
    if key not in known:
        known[key] = _translate(function, context, call)
        if not _unfinished:
            # A kernel calls one rule. Hide the rest, so that LLVM drops what it has inlined and
            # kernels cached by different processes cannot take each other's symbols.
            for other in known.keys() - {key}:
                symbol = context.active_code_library.get_function(known[other].mangled_name)
                symbol.linkage = "internal"
    return _emit_call(context, builder, known[key], call, arguments)


def _emit_call(context: Any, builder: Any, callee: Any, call: Any, arguments: Sequence[Any]) -> Any:
    """Numba's own call zeroes a result and an exception slot for each call site whenever the
    caller is entered. This one leaves the result alone, and lends the caller's exception slot."""
    function = context.declare_function(builder.module, callee)
    with builder.goto_entry_block():
        result = builder.alloca(function.args[0].type.pointee)
    exception = builder.function.args[1]
    packed = context.get_arg_packer(call.args).as_arguments(builder, arguments)
    status = builder.call(function, [result, exception, *packed])
    failed = builder.icmp_signed("!=", status, status.type(0))
    with cgutils.if_unlikely(builder, failed):
        builder.ret(status)
    return context.get_returned_value(builder, call.return_type, builder.load(result))


def _translate(function: Rule, context: Any, call: Any) -> Any:
    if function in _unfinished:
        circle = [*_unfinished[_unfinished.index(function) :], function]
        raise TypeError(f"rules must not recurse: {' > '.join(f.__name__ for f in circle)}")
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt = False
    flags.boundscheck = True
    flags.error_model = "numpy"
    _unfinished.append(function)
    try:
        return compiler.compile_extra(
            context.typing_context,
            context,
            function,
            call.args,
            call.return_type,
            flags,
            locals={},
            library=context.active_code_library,
            pipeline_class=RuleCompiler,
        ).fndesc
    finally:
        _unfinished.pop()
