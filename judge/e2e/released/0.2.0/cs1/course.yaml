# After an edit, press Reload on the Problems page. A new time zone needs a restart.
format: 1
name: 'cs1'
# Deadlines are typed and shown in this zone.
timezone: Asia/Shanghai
# The language of the exported sheets: en or zh.
locale: en
# What students may use. If there are none, all that are installed.
languages: ['c', 'python3']
# For other compiler flags, add language_flags: {cpp: [-O2, -std=c++14]}
