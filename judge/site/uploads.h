#pragma once

#include "site/call.h"

namespace judge {

Upload read_upload(const SharedCall& call);  // from a form, or from JSON

void refuse_members(RequestFields& body, std::initializer_list<const char*> keys);
void require_own_team(const SharedCall& call, const std::string& claimed);

}  // namespace judge
