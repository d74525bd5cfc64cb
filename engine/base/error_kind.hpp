#pragma once

#include <cstdint>
#include <string_view>

// Every kind of error. The name is stable: it is printed in brackets, with hyphens, and tests assert it.
#define PHAME_ERROR_KINDS(X)  \
  /* Files and YAML */        \
  X(unreadable_file)          \
  X(bad_encoding)             \
  X(file_limit)               \
  X(yaml_syntax)              \
  X(yaml_empty_value)         \
  X(yaml_comment_cuts_text)   \
  X(yaml_split_call)          \
  X(yaml_tag)                 \
  X(yaml_colon_in_text)       \
  X(yaml_brackets_in_flow)    \
  X(yaml_needs_quotes)        \
  X(yaml_missing_colon)       \
  X(yaml_unclosed)            \
  X(yaml_indentation)         \
  X(yaml_alias)               \
  X(repeated_key)             \
  X(bad_asset)                \
  X(bad_glsl)                 \
  /* Structure */             \
  X(bad_version)              \
  X(unknown_key)              \
  X(missing_key)              \
  X(wrong_shape)              \
  X(bad_name)                 \
  X(defined_twice)            \
  X(circular_definition)      \
  X(misplaced_node)           \
  X(bad_value)                \
  X(bad_body)                 \
  X(program_limit)            \
  /* Expressions and steps */ \
  X(expression_syntax)        \
  X(unknown_name)             \
  X(unknown_member)           \
  X(unknown_function)         \
  X(unknown_type)             \
  X(ambiguous_name)           \
  X(type_mismatch)            \
  X(type_needed)              \
  X(bad_arguments)            \
  X(bad_override)             \
  X(text_names_variable)      \
  X(not_assignable)           \
  X(unused_value)             \
  X(bad_step)                 \
  X(misplaced_step)           \
  X(missing_return)           \
  X(side_effect)              \
  X(cannot_wait)              \
  X(waiting_recursion)        \
  X(kept_reference)           \
  /* While the game runs */   \
  X(expect_failed)            \
  X(replay_diverged)          \
  X(picture_differs)          \
  X(missed_click)             \
  X(member_of_none)           \
  X(index_out_of_range)       \
  X(missing_map_key)          \
  X(not_finite)               \
  X(read_before_initialised)  \
  X(tree_cycle)               \
  X(bad_operand)              \
  X(host_failed)              \
  X(run_limit)

namespace phame {

enum class ErrorKind : std::uint8_t {
#define PHAME_ENUMERATOR(name) name,
  PHAME_ERROR_KINDS(PHAME_ENUMERATOR)
#undef PHAME_ENUMERATOR
};

}  // namespace phame
