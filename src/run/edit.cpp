#include "run/edit.hpp"

#include "core/encode.hpp"
#include "core/layout.hpp"

namespace reel::detail {

void visit_path(Value root, std::string_view path, ValueVisitor visit, void* context) {
  if (path.empty()) return visit(root, context);
  const std::string_view step = path.substr(1, path.find('.', 1) - 1);
  const auto enter = [&](Value inner) { visit_path(inner, path.substr(1 + step.size()), visit, context); };
  if (has_fields(*root.type)) {
    for (const Part& part : layout_of(*root.type).parts) {
      if (part.name == step) return enter(part.in(root));
    }
  } else if (root.type->kind == Kind::variant) {
    if (item_part(root).name == step) each_item(root, enter);
  } else if (has_items(*root.type)) {
    std::size_t before = 0;
    for (const char digit : step) before = before * 10 + (digit - '0');
    each_item(root, [&, index = std::size_t{0}](Value item) mutable {
      if (index++ == before) enter(item);
    });
  }
}

void apply_edit(const StateEdit& edit, Value state) {
  visit_path(state, edit.path, [&](Value value) {
    if (value.type->kind <= Kind::name) decode(edit.value, value);
  });
}

}  // namespace reel::detail
