#pragma once

#include "base/blob.h"
#include "http/channel.h"

namespace judge::http {

// What a server needs for HTTPS, from two PEM files. Throws InputError.
asio::ssl::context load_certificate(const Path& certificate, const Path& key);

}  // namespace judge::http
