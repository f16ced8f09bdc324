### The messages of src/error/. common.ftl explains the notation.

line-of-file = { $name }, line { $line }

leave-out-one = leave out one of the two
